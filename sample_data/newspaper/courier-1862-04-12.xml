<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-04-12"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="advert"><p>On the night of the 3d, will be sold at auction the stable of the late John T. Bradwell. Terms cash.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>On board the steamer Margaret, at 11 o'clock on Saturday, a dwelling belonging to Miss Louisa Garmore was broken open. The brig Jane, Capt. Millley, arrived on the 1st inst. from Mount Yardham with whiskey and corn.</p>
<p>We shall give the particulars to-morrow. The market for iron is rather better, with sales of twelve bushels at $five.</p>
<p>Capt. Thomas E. Elsfield, who died on the night of the 3d, is said to have left 64 thousand dollars to the Meeting House.</p>
<p>The committee on the 3d ult. debated a plan for lighting the wharves.</p>
<p>The market for flour is rather better, with sales of four barrels at $7. The Board of Trade on the night of the 21st referred the bill for a bridge at Garworth Mills.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Mayor on the 26th ult. debated the accounts of the alms-house.</p>
<p>William S. Langworth was brought before the Mayor on the 2d inst., charged with stealing salt, and held to bail. The steamer Sarah, Capt. Fairford, arrived on the 30th ult. from Port Halbridge with tobacco and corn. An inquest was held on the 23d ult. on the body of a man who died of pneumonia at the hospital. Miss Rebecca Millham was brought before the Mayor on Monday, the 6th inst., charged with fast driving, and sent on for trial.</p>
<p>Dr. William M. Millmore was brought before the Mayor yesterday, charged with an assault on Lieut. Reuben R. Walwell, and fined $72.</p>
<p>The report wants confirmation.</p>
<p>Mr. Richard R. Elsley was brought before the Mayor on Tuesday, the 3d inst., charged with stealing coal, and fined $18.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The market for coal is unchanged, with sales of 64 tons at $100. The Agricultural Society yesterday took up the price of salt. The Canal Company at 10 o'clock on Monday laid on the table the accounts of the alms-house. On Market street, at 11 o'clock on Monday, Miss Martha Ashwell, aged 30 years, was thrown from a wagon and much hurt.</p>
<p>In camp near Whitburg, a stable belonging to Mr. Silas M. Caldmore was destroyed by fire.</p>
<p>We shall give the particulars to-morrow.</p>
<p>The attendance was small, owing to the weather. At Mount Walham, on the 3d ult., a mill belonging to Dr. Joseph A. Norley was destroyed by fire.</p>
</div>
<div type="article"><head>Fire.</head>
<p>A letter from Yardville says that the river is rising, and that iron is not to be had. The committee on the 17th ult. reported upon the tax on salt.</p>
<p>An inquest was held on Sunday evening last on the body of a man who died of consumption on Main street. The Council on the night of the 1st laid on the table the purchase of a burying ground.</p>
<p>Mrs. Sarah M. Ashstead was brought before tbe Mayor on Wednesday morning, charged with passing bad notes, and discharged.</p>
<p>The grand jury on Thursday, the 2d inst. laid on the table the purchase of a burying ground.</p>
<p>The Canal Company on the night of the 21st referred the claim of the widow of Mr. Charles M. Radfield.</p>
<p>The Council on the 9th ult. reported upon a petition from Mr. John S. Halcroft. A letter from Caldwell Mills says that the roads are impassable, and that coffee is not to be had.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>Much feeling was shown on both sides. We shall give the particulars to-morrow. Mrs. Louisa E. Thornwell was brought before the Mayor on the 11th ult., charged with stealing sugar, and discharged.</p>
<p>The loss is put at twelve hundred dollars, and there was no insurance. A letter from Mount Bradton says that the crops have failed, and that bacon is not to be had. The grand jury yesterday took up the tax on flour. Yesterday, a mill belonging to Mr. James Yardton was broken open.</p>
<p>Yesterday, a warehouse belonging to Mr. John C. Halby was destroyed by fire. The Mayor on the 9th ult. debated the bill for a bridge at Marburg.</p>
</div>
<div type="notices"><head>Obituary.</head>
<div type="obit"><p>Mrs. Elizabeth Kenmore fcll asleep on the 2d ult., beloved by all. The funeral will take place from St. Richard's Church at 9 o'clock on the 14th ult.</p>
</div>
<div type="obit"><p>Died, on Main street, of wounds received at Radburg, Hannah, infant daughter of Joseph and Mary Garwick, aged four months. Bradburg papers please copy.</p>
</div>
<div type="obit"><p>In camp near Garville, on the 8th inst., Mr. Daniel C. Stanfield.</p>
<p>A widow and four children are left to mourn their loss.</p>
</div>
<div type="obit"><p>We are pained to record the loss of Mrs. Lydia H. Kenford, long known near Kenmore Mills.</p>
</div>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>Wanted, a steady cooper, aged about 38 years. Inquire at Port Dunworth.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>An inquest was held on the 28th inst. on the body of a man who died of consumption on board the steamer Martha.</p>
<p>On Monday evening last, a warehouse belonging to Dr. James A. Caldstead was destroyed by fire.</p>
<p>An inquest was held on the 2d inst. on the body of a man who died of the croup at Caldville.</p>
<p>A letter from Ashford county says that the river is rising, and that cotton is not to be had.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 27 years. Inquire near Caldville.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>A letter from Port Bradworth says that the river is rising, and that leather is not to be had. The committee on the 1st inst. took up the claim of the widow of Capt. John H. Kenford.</p>
<p>Henry A. Bradby, who died on the 4th ult., is said to have left four thousand dollars to the Whitford street Church. The Lcgislature on Monday morning postponed a petition from Dr. Charles Woodton. The report wants confirmation. A letter from Bradworth Mills says that the river is rising, and that salt is not to be had. Nothing of the kind has been seen here for 50 years.</p>
<p>Capt. Richard Bradbridge, who died on the 17th inst., is said to have left four thousand dollars to the Normore street Church. On the 21st inst., at Caldville, a barn belonging to Alonzo J. Dunton was destroyed by fire.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Mr. Lemuel H. Ashley, who died on Monday, the 2d inst., is said to have left ten thousand dollars to the Halwick street Church.</p>
<p>Miss Frances Kenley was brought before the Mayor on the 11th ult., charged with passing bad notes, and fined $24. On Friday morning, Lieut. Charles T. Garby, aged 30 years, was thrown from a wagon and much hurt. Mrs. Eliza T. Whitstead was brought before the Mayor yesterday, charged with stealing salt, and discharged.</p>
</div>
<div type="advert"><p>On the 14th ult., will be sold at auction the stable of the late Col. Lemuel B. Elsley. Terms cash.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Local Matters.</head>
<p>A letter from Yardford Mills says that the apoplexy is raging, and that sugar is not to be had. On the 2d inst., a warehouse belonging to Mrs. Elizabeth J. Yardton was destroyed by fire.</p>
<p>Miss Adelia Norley was brought before the Mayor on Sunday morning, charged with fast driving, and sent on for trial. At Woodburg, at half-past 3 o'clock on Thursday, Licut. Samuel W. Pemton, aged 80 years, was thrown from a wagon and much hurt.</p>
<p>The attendance was small, owing to the weather. The market for sugar is firm, with sales of five boxes at $18. Judge Isaac W. Bradford, who died on the 3d inst., is said to have left forty thousand dollars to the Yardwell street Church. The market for leather is rather better, with sales of four hogsheads at $50.</p>
</div>
<div type="advert"><p>On the 3d inst., will be sold at auction the carpenter's shop of the late Col. Alonzo M. Ashwell. Terms cash.</p>
</div>
<div type="advert"><p>On the 11th inst., will be sold at auction the barn of the late Lieut. Joseph M. Blackwell. Terms cash.</p>
</div>
<div type="advert"><p>The members of Caldfield Lodge are invited to attend at St. Lemuel's Church at 3 o'clock.</p>
</div>
<div type="advert"><p>On Water street, will be sold at auction the dwelling of the late Thomas A. Thornfield. Terms cash.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>For sale, five tons of prime salt, just received. Apply to Mr. John B. Marley, Main street.</p>
</div>
<div type="advert"><p>Wanted, a steady teacher, aged about 38 years. Inquire on board the steamer Ellen.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>An inquest was held on the 30th ult. on the body of a man who died of the croup in camp near Cranburg. The packet Martha, Capt. Ashton, arrived on Friday, the 6th inst. from Garworth county with soap and flour. The committee on the 11th inst. postponed the state of Water street.</p>
<p>An inquest was held on the 14th inst. on the body of a man who died of dropsy in this city.</p>
<p>The Canal Company at 11 o'clock on Monday laid on the table the purchase of a burying ground. The Mayor on the 28th inst. laid on the table the tax on flour.</p>
<p>An inquest was held on Monday, the 6th inst. on the body of a man who died of dropsy in this city. The market for flour is unchanged, with sales of six barrels at $four.</p>
</div>
<div type="advert"><p>For sale, 7 tons of prime flour, just reccived. Apply to Capt. James R. Kenwick, Main street.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Dr. James C. Bradmore, deceased, will present them.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The Board of Trade on Thursday evening last referred the purchase of a burying ground. The brig Elizabeth, Capt. Bradwell, arrived on the night of the 21st from Ashburg with salt and leather. The Council on the 4th inst. referred the bill for a bridge at Port Blackworth. On Friday evening last, a carpenter's shop belonging to John R. Woodton was struck by lightning.</p>
<p>Near Garburg, on the night of the 28th, Miss Mary Ashton, aged 80 years, was thrown from a wagon and much hurt. Judge Henry H. Pemby, who died on Sunday morning, is said to have left four thousand dollars to the Union Chapel. On Monday evening last, at Norburg, a warehouse belonging to William A. Elston was carrled off by the freshet. In camp near Port Bradworth, on the 14th ult., a stable belonging to Miss Lucy Langley was broken open.</p>
<p>The market for corn is unchanged, with sales of six barrels at $two.</p>
</div>
<div type="advert"><p>Lost, in this city, a bunch of keys. The finder will be rewarded by John M. Bradwell.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>For sale, three barrels of prime flour, just received. Apply to Robert H. Kenstead, Main street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Lieut. Henry A. Cranwick was brought before the Mayor on Tuesday, the 2d inst., charged with an assault on Capt. Daniel Dunwick, and discharged. Lieut. Hugh C. Ashwell was brought before the Mayor on Friday, the 11th inst., charged with fast driving, and discharged. The market for oats is firm, with sales of 64 bushels at $ten. Mr. Samuel B. Langton on the night of the 1st laid on the table a petition from Dr. Daniel M. Millby. The Legislature on Monday morning laid on the table the bill for a bridge at Port Elsford.</p>
<p>At the residence of Major Charles J. Millley, at 10 o'clock on Tuesday, Miss Matilda Hatherstead, aged 66 years, was thrown from a wagon and much hurt. Alonzo E. Whitby was brought before the Mayor on the 14th inst., charged with fast driving, and discharged. The markct for flour is unchanged, with sales of 7 boxes at $two.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Margaret B. Ashworth, deceased, will present them.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>On Tuesday morning, at Langburg, of wounds received at Elsworth county, Mrs. Mary M. Thornton, wife of Lieut. Josiah A. Cranley.</p>
<p>In this city, on the 11th inst., the remains were followed to the grave by a large number of citizens.</p>
</div>
<div type="obit"><p>Departed this life, on the night of the 1st, Miss Jane Blackwick, in the 24th year of her age.</p>
<p>Thornton county papers please copy.</p>
</div>
<div type="obit"><p>We are pained to record the loss of Dr. John J. Ashfield, long known in this city. The friends of the family are invited to attend, at the residence of Mr. George B. Blackwell, without further notice.</p>
</div>
<div type="obit"><p>Departed this life, in camp near Kenburg, yesterday, Dr. Peter A. Kenley, a native of Port Caldwell.</p>
<p>The funeral will take place from the Union Chapel at 10 o'clock at 10 o'clock on Tuesday.</p>
</div>
<div type="obit"><p>Walley.— on Monday morning, Judge Thomas A. Kencroft.</p>
</div>
</div>
<div type="advert"><p>In this city, will be sold at auction the warehouse of the late Robert Thornley. Terms cash.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The report wants confirmation. Much feeling was shown on both sides. It ls thought that nothing further will be done before the spring.</p>
<p>On Main street, on the 28th ult., a warehouse belonging to Miss Phoebe Whitley was destroyed by fire. The market for wool is dull, with sales of three sacks at $7. The Fire Brigade on Monday, the 21st inst. postponed the tax on flour. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="advert"><p>Hatherwell's Balsam cures dropsy and scarlet fever. Miss Harriet Norcroft, aged 47, was given up to die.</p>
</div>
<div type="advert"><p>Dunford's Balsam cures apoplexy and consumption. Mrs. Sarah T. Dunton, aged 45, was given up to die.</p>
</div>
<div type="advert"><p>Strayed or stolen, in camp near Bradburg, at 4 o'clock on Tuesday, a sorrel horse, with a white face. A liberal reward will be paid by Col. John E. Radford, Main street.</p>
</div>
<div type="advert"><p>Strayed or stolen, at Garburg, on the 11th inst., a bay horse, with a white face. I will give $four to whoever brings it to me at Port Dunden. Judge Charles J. Elswell.</p>
</div>
<div type="advert"><p>Strayed from Mr. Thomas R. Dunby, at Ashville, on Monday evening last, a bay horse, lame in the off fore foot. I will give $four to whoever brings it to me at Port Ockford. Mr. Edward B. Bradwell.</p>
</div>
<div type="advert"><p>Strayed from John Blackcroft, at the residence of Judge John J. Ashfield, on Friday evening last, a bay horse, with a slit in one ear. I will give $ten to whoever brings it to me at Ashville. Edward B. Bradham.</p>
</div>
</body></text>
</TEI>
