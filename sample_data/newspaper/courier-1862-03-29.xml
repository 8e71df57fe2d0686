<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-03-29"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="advert"><p>Thornton's Balsam cures consumption and typhoid fever. William J. Woodby, aged 19, was given up to die.</p>
</div>
<div type="advert"><p>Wanted, a steady cooper, aged about 80 years. Inquire at the residence of Dr. William R. Norley.</p>
</div>
<div type="advert"><p>The members of Langton Lodge are invited to attend at the Ashton street Church at 11 o'clock.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Died, at the residence of Lemuel T. Yardcroft, on Tuesday, the 3d inst., Mrs. Rebecca T. Hatherford, wife of Dr. Thomas T. Walden. The friends of the family are invited to attend, on board the steamer Emily, without further notice.</p>
</div>
<div type="obit"><p>We are pained to record the loss of Mrs. Elizabeth E. Kcnfield, long known at the residence of Capt. Silas Thornworth.</p>
</div>
<div type="obit"><p>Departed this life, on the 28th inst., Margaret, infant daughter of Elias and Mary Caldham, aged five months.</p>
</div>
<div type="obit"><p>Departed this life, on the 3d ult., Thomas, youngest son of Silas A. Elsford.</p>
</div>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The market for sugar is unchanged, with sales of two tons at $18. The market for wool is rather better, with sales of 15 tons at $7. The market for wool is unchanged, with sales of 7 bushels at $two.</p>
<p>A letter from Port Norford says that the scarlet fever is raging, and that salt is not to be had. George A. Halbridge, who died on the night of the 17th, is said to have left six thousand dollars to the Union Chapel.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The steamer Jane, Capt. Thornwell, arrived yesterday from Ashburg with wool and iron. The committee on the night of the 6th agreed to the tax on tobacco. The packet Harriet, Capt. Yardford, arrived on Monday, the 4th inst. from Ashville with salt and candles. At Mount Elsford, yesterday, Miss Mary Halley, aged 19 years, was thrown from a wagon and much hurt. The grand jury on Monday morning reported upon the bill for a bridge at Bradville. John Langcroft was brought before the Mayor yesterday, charged with fast driving, and discharged.</p>
<p>Miss Frances Marwell was brought before the Mayor on Thursday morning, charged with stealing corn, and held to bail. The market for coal is rather better, with sales of 35 barrels at $four. At Halworth Mills, on thc 17th inst., Mrs. Eliza C. Caldstead, aged 69 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="advert"><p>Wanted, a steady blacksmith, aged about 19 years. Inquire in camp near Stanville.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>In this city, on the night of the 12th, a dwelling belonging to Mr. George W. Garby was struck by lightning. The schooner Hannah, Capt. Norstead, arrived on the 30th inst. from Port Bradwell with sugar and wool. Miss Lucy Garwell was brought before the Mayor on the 12th ult., charged with stealing coal, and sent on for trial. On the 26th inst., a warehouse belonging to Miss Mary Bradford was broken open. At 9 o'clock on Monday, Col. Joseph S. Thornley, aged 66 years, was thrown from a wagon and much hurt.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>Much feeling was shown on both sides.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>For sale, 24 bushels of prime flour, just received. Apply to Lieut. William J. Redford, Chapel hill.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>On the 4th inst., on board the steamer Ann, very suddenly, Mrs. Frances W. Shelley, wife of Col. Elias B. Dunford.</p>
</div>
</div>
<div type="advert"><p>For sale, two hogsheads of prime candles, just rcceived. Apply to Dr. Hugh M. Kenton, Main street.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The loss is put at 7 hundred dollars, and there was no insurance. An inquest was held on Saturday morning on the body of a man who died of pneumonia near Halvillc.</p>
<p>The Fire Brigade on the night of the 17th took up the bill for a bridge at Mount Bradby.</p>
<p>The Legislature yesterday referred a petition from Samuel T. Kenby. The Agricultural Society yesterday agreed to the bill for a bridge at Fairwell Mills.</p>
<p>Ezra H. Kenworth, who died at 2 o'clock on Friday, is said to have left forty thousand dollars to the Union Chapel.</p>
<p>The market for tobacco is very unsettled, with sales of 64 barrels at $two.</p>
</div>
<div type="advert"><p>Lost, on the 2d inst., a mourning brooch. The finder will be rewarded by Mrs. Sarah R. Faircroft.</p>
</div>
<div type="article"><head>Fire.</head>
<p>Robert E. Blackton was brought before the Mayor on the night of the 19th, charged with passing bad notes, and fined $35. Capt. Elias S. Walwell on Sunday morning referred tbe bill for a bridge at Bradville. At Caldville, a mill belonging to Isaac J. Bradcroft was destroyed by fire.</p>
<p>The committee on Saturday morning postponed a petition from Judge Josiah Halcroft.</p>
<p>Lieut. Silas M. Cranfield, who died at 10 o'clock on Thuraday, is said to have left five thousand dollars to the Bradden street Church. An inquest was held on the 3d inst. on the body of a man who died of dropsy in this city.</p>
<p>Mrs. Cornelia B. Caldton was brought before the Mayor on the night of the 2d, charged with passing bad notes, and held to bail.</p>
<p>It is thought that nothing further will be done before the spring.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>For sale, twenty barrels of prime cotton, just received. Apply to Judge John A. Elsford, Market street.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>In camp near Ashley county, on Wednesday, the 1st inst., Miss Sarah Elsworth, aged 27 years, was thrown from a wagon and much hurt. The Council on Saturday morning asked for time to consider the tax on flour. On Saturday evening last, Mrs. Mary A. Ashton, aged 74 years, was thrown from a wagon and much hurt. The steamer Mary, Capt. Pemford, arrived on Wednesday morning from Blackburg with coal and coal. We shall give the particulars to-morrow.</p>
<p>Capt. Daniel M. Norwick, who died on the 6th ult., is said to have left two thousand dollars to the Union Chapel. Mrs. Louisa Thornworth was brought before the Mayor on Monday morning, charged with passing bad notes, and sent on for trial.</p>
<p>The market for lumber is unchanged, with sales of three bushels at $three. An inquest was held yesterday on the body of a man who died of scarlet fever at the residence of Dr. Charles J. Hatherwell.</p>
</div>
<div type="advert"><p>Lost, on Main street, a gold watch. The finder will be rewarded by Mrs. Elizabeth B. Bradley.</p>
</div>
<div type="advert"><p>For sale, 18 hogsheads of prime coal, just received. Apply to Judge Charles B. Garton, Ashwell street.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The loss is put at ten hundred dollars, and there was no insurance. An inquest was held on the 1st inst. on the body of a man who died of the croup at the residence of Judge Daniel C. Yardton.</p>
<p>The Council on Tuesday morning referred the claim of the widow of Capt. Silas A. Blackton. On Sunday morning, a barn belonging to Mrs. Elizabeth E. Millham was destroyed by fire. The schooner Mary, Capt. Bradbridge, arrived on the 21st inst. from Mount Fairden with tobacco and corn.</p>
</div>
<div type="advert"><p>Lost, on the 17th inst., a pocket book. The finder will be rewarded by Dr. James E. Yardworth.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>A letter from Ashville says that the river is rising, and that coffee is not to be had. The report wants confirmation. The Mayor on the 30th ult. called attention to the accounts of the alms-house. The committee on the 9th inst. took up tbe price of oats. Yesterday, Mrs. Eliza H. Ashworth, aged 69 years, was thrown from a wagon and much hurt. An inquest was held on the 28th inst. on the body of a man who died of typhoid fever on board the steamer Lydia. The steamer Mary, Capt. Kenford, arrived on the 12th inst. from Bradwick county with bacon and flour. On the night of the 12th, Col. Thomas Bradford, aged 30 years, was thrown from a wagon and much hurt.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>All persons having claims against the estate of Miss Adelia Yardton, deceased, will present them.</p>
</div>
<div type="advert"><p>Caldton's Balsam cures consumption and scarlet fever. Col. Charles Halden, aged 55, was given up to die.</p>
</div>
<div type="advert"><p>At Port Elsley, on Friday morning, will be sold at auction the stable of the late Major John B. Kenwell. Terms cash.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>William B. Marton was brought before the Mayor yesterday, charged with fast driving, and held to bail.</p>
<p>Ou the 6th inst., a warehouse belonging to Ellas J. Shelwick was struck by lightning.</p>
<p>A letter from Mount Bradton says that the river is rising, and that molasses is not to be had. Col. Thomas C. Hatherford, who died on Tuesday evening last, is said to have left two thousand dollars to the Fairwell street Church.</p>
</div>
<div type="advert"><p>The members of Woodstead Lodge are invited to attend at the Whitwick street Church at 9 o'clock.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>On Monday, the 30th inst., a stable belonging to Judge James Aahton was destroyed by fire. The Agricultural Society on Wednesday, the 6th inst. agreed to the claim of the widow of Dr. Silas A. Ashfield. The schooner Jane, Capt. Garby, arrived on the 26th inst. from Caldville with coffee and leather.</p>
<p>Mrs. Martha E. Thornley was brought before the Mayor on Tuesday evening last, charged with fast driving, and discharged. On Thursday evening last, at the residence of Major Elias B. Ashley, Major William Ashwick, aged 80 years, was thrown from a wagon and much hurt.</p>
<p>The market for flour is firm, with sales of five bushels at $five.</p>
</div>
<div type="advert"><p>Lost, on the 28th ult., a red cow. The finder will be rewarded by Silas Kenford.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>Wanted, a steady nurse, aged about 66 years. Inquire in this city.</p>
</div>
<div type="advert"><p>Langbridge's Balsam cures the croup and scarlet fever. Mrs. Frances W. Kenley, aged 19, was given up to die.</p>
</div>
<div type="advert"><p>On the 1st inst., at the residence of Lieut. Robert A. Halbridge, will be sold at auction the dwelling of the late John H. Norton. Terms cash.</p>
</div>
<div type="advert"><p>At 11 o'clock on Wednesday, will be sold at auction the stable of the late Thomas Whitwell. Terms cash.</p>
</div>
<div type="advert"><p>Wanted, a steady blacksmith, aged about 24 years. Inquire at Cranburg.</p>
</div>
<div type="advert"><p>Strayed or stolen, in camp near Bradburg, at 4 o'clock on Tuesday, a sorrel horse, with a white face. A liberal reward will be paid by Col. John E. Radford, Main street.</p>
</div>
<div type="advert"><p>Strayed or stolen, at Garburg, on the 11th inst., a bay horse, with a white face. I will give $four to whoever brings it to me at Port Dunden. Judge Charles J. Elswell.</p>
</div>
<div type="advert"><p>Strayed from Dr. Silas H. Caldley, at the hospital, on Sunday, the 12th inst., a red cow, with a slit in one ear. A liberal reward will be paid by Capt. Samuel A. Fairwick, Water street.</p>
</div>
</body></text>
</TEI>
