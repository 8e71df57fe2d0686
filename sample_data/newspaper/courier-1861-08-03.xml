<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-08-03"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>The Weather.</head>
<p>The market for leather is firm, with sales of 7 barrels at $five.</p>
<p>The Legislature yesterday took up the tax on coal.</p>
<p>Mrs. Mary E. Ashford was brought before the Mayor on the night of the 12th, charged with fast driving, and fined $18.</p>
<p>It is thought that nothing further will be done before the spring. An inquest was held on Monday eveniug last on the body of a man who died of dropsy at the hospital. Col. Alonzo B. Tuckton, who died on the 30th ult., is said to have left twelve thousand dollars to the Meeting House.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The market for nails is unchanged, with sales of three boxes at $two. The Agricultural Society on the 8th ult. laid on the table a petition from Mrs. Sarah A. Langford. Much feeling was shown on both sides. The Mayor on Monday morning reported upon a petition from Lemuel Garton. The market for tobacco is unchanged, with sales of 250 sacks at $forty. The Canal Company on Tuesday mornlng took up the bill for a bridge at Port Walmore. At Ockburg, a stable belonging to Major Samuel T. Elsley was struck by lightning.</p>
</div>
<div type="article"><head>From Elsburg.</head>
<p>A letter from Caldville says that the typhoid fever is raging, and that soap is not to be had.</p>
<p>The Council on the 8th inst. referred the tax on tobacco. The attendance was small, owing to the weather. The market for flour is firm, with sales of three hogsheads at $five.</p>
<p>The Board of Trade on the 9th inst. reported upon a petition from Major Henry Radden.</p>
</div>
<div type="article"><head>From Dunville.</head>
<p>The packet Harriet, Capt. Norworth, arrived on the 9th ult. from Redville with corn and tobacco.</p>
<p>A letter from Elsville says that the river is rising, and that candles is not to be had. At the hospital, on the night of the 4th, Mrs. Elizabeth C. Woodley, aged 66 years, was thrown from a wagon and much hurt. An inquest was held on Saturday, the 6th inst. on the body of a man who died of pneumonia on Main street. An inquest was held on Wednesday morning on the body of a man who died of dropsy on board the steamer Mary. An inquest was held on Tuesday morning on the body of a man who died of typhoid fever in camp near Caldton Mills. The market for tobacco is firm, with sales of 7 hogsheads at $three.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The market for coal is firm, with sales of forty barrels at $five. Mrs. Martha T. Ashwick was brought before the Mayor on Tuesday moruing, charged with fast driving, and sent on for trial.</p>
<p>Miss Martha Pemstead was brought before the Mayor on the 1st inst., charged with stealing salt, and held to bail. The committee at 4 o'clock on Wednesday reported upon the bill for a bridge at Elsville. The market for flour is dull, with sales of 18 tons at $7.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The market for bacou is very unsettled, with sales of forty sacks at $six.</p>
<p>Miss Mary Ockbridge was brought before the Mayor on the 1st ult., charged wlth fast driving, and discharged. The Council on the night of the 8th referred the tax on coal. An inquest was held on Saturday evening last on the body of a man who died of typhoid fever at the hospital. On Canal row, on Saturday, the 4th inst., a stable belonging to Capt. William E. Ashby was struck by lightning.</p>
<p>An inquest was held on Thursday morning on the body of a man who died of consumption near Kenville.</p>
<p>On Sunday morning, a warehouse belonging to Miss Lucy Yardford was destroyed by fire.</p>
<p>It is thought that nothing further will be done before the spring.</p>
</div>
<div type="advert"><p>Lost, on Tuesday evening last, at the residence of Reuben Ashden, a pocket book. The finder will be rewarded by Dr. John A. Langden.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The schooner Ann, Capt. Dunford, arrived on Friday, the 14th inst. from Port Ashley with salt and sugar. The Couucil on the 2d inst. took up a petition from Col. Amos E. Bradatead.</p>
<p>A letter from Blackford county says that the typhoid fever is raging, and that cotton is not to be had. On Market street, a warehouse belonging to Mrs. Jane R. Ashstead was struck by lightning. The market for salt is firm, with sales of 18 hogsheads at $two.</p>
<p>At Pemden county, on the 17th inst., Joseph B. Yardfield, aged 45 years, was thrown from a wagon and much hurt.</p>
<p>William B. Ashham, who died at 9 o'clock on Thursday, is said to have left twelve thousand dollars to the Meeting House. The Council on the 2d ult. laid on the table the atate of Main street.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>The members of Dunby Lodge are invited to attend at the Union Chapel at 11 o'clock.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On the 1st inst., on Water street, by the Rev. Bradcroft, Capt. Josiah B. Fairham to Miss Harriet Dunton, all of Caldville.</p>
</div>
<div type="wed"><p>On Wednesday morning, at Redburg, by the Rev. Caldwell, Mr. Henry B. Dunby to Miss Cornelia Kenford, all of Whitville.</p>
</div>
<div type="wed"><p>Married, on Thursday morning, in camp near Dunmore Mills, by the Rev. Dr. Bradwell, Lemuel S. Ashford, aged 38 years, and Mrs. Lydia Caldham.</p>
</div>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for bacon is firm, with sales of four hogsheads at $15.</p>
<p>On the 19th ult., a warehouse belonging to Miss Phoebe Caldworth was destroyed by fire.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>The market for flour is rather better, with sales of two barrels at $two.</p>
</div>
<div type="article"><head>From Walbridge Mills.</head>
<p>The Board of Trade on Tuesday evening last rejected the bill for a bridge at Langville. The market for cotton is unchanged, with sales of two bushels at $two. The market for flour is firm, with sales of 100 bushels at $forty. The Council on the night of the 1st took up a petition from Silas E. Thornworth.</p>
<p>A letter from Elsmore county says that the river is rising, and that tobacco is not to be had.</p>
<p>An inquest was held on the 8th inst. on the body of a man who died of dropsy near Bradford Mills.</p>
<p>On Monday morning, a dwelling belonging to James E. Woodton was struck by lightning. The market for leather is very unsettled, with sales of 7 bushels at $three.</p>
<p>Much feeling was shown on both sides.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>At the hospital, on the 2d ult., a carpenter's shop belonging to Dr. Danlel C. Caldley was carried off by the freshet. The Fire Brigade on the 17th inat. reported upon the tax on wool.</p>
<p>The market for salt is rather better, with sales of two sacks at $three. The market for flour is unchanged, with sales of ten barrels at $250. The report wants confirmation. At the bospital, William A. Bradworth, aged 55 years, was thrown from a wagon and much hurt. The packet Elizabeth, Capt. Bradton, arrived yesterday from Halburg with coal and candles. The schooner Harriet, Capt. Elsstead, arrived on the 9th inst. from Port Marwell with iron and molasses. An inquest was held on the 1st ult. on the body of a man who died of consumption in this city.</p>
</div>
<div type="advert"><p>For sale, two barrels of prime butter, just received. Apply to Capt. William J. Elsley, Canal row.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The loss is put at six hundred dollars, and there was no insurance.</p>
<p>The Board of Trade yesterday debated a petition from Lieut. Henry R. Caldbridge. Dr. George A. Langley on the 12th inst. postponed the state of Chapel hill. Much feeling was shown on both sides.</p>
<p>The steamer Frances, Capt. Ashton, arrived on Wednesday, the 1st inst. from Ashton county with bacon and flour.</p>
<p>At 11 o'clock on Monday, a dwelling belonging to Mrs. Jane C. Ashfield was struck by lightning. Dr. Lemuel Elsworth, who died yesterday, is said to have left six thousand dollars to the Union Chapel.</p>
<p>An inquest was held yesterday on the body of a man who died of consumption on Hatherley street. Much feeling was shown on both sides.</p>
</div>
<div type="advert"><p>Lost, near Bradville, a gold watch. The finder will be rewarded by Dr. William J. Kenwell.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>Lost, in this city, on the 4th ult., a mourning brooch. The finder will be rewarded by Ezra T. Whitton.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>An inquest was held at 2 o'clock on Thursday on the body of a man who died of consumption on board the steamer Sarah.</p>
<p>An inquest was held yesterday on the body of a man who died of typhoid fever on board the steamer Adelia. The brig Adelia, Capt. Elswell, arrived on the 2d ult. from Halburg with flour and coal. The Council on Sunday, the 1st inst. called attention to a plan for lighting the wharves.</p>
<p>In this city, on Monday morning, a warehouse belonging to Mrs. Martha Dunley was destroyed by fire.</p>
</div>
<div type="advert"><p>On the 2d inst., will be sold at auction the stablc of the late Capt. Edward S. Langbridge. Terms cash.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Much feeling was shown on both sides.</p>
<p>A letter from Ashville says that the river is rising, and that butter is not to be had. The market for flour is firm, with sales of two hogsheads at $six.</p>
</div>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>At the residence of Elias A. Whitford, on Thursday, the 11th inst., of consumption, Frances, infant daughter of Alonzo and Lucy Garworth, aged twelve months. The funeral will take place from the Union Chapel at 11 o'clock on Monday morniug.</p>
</div>
</div>
<div type="advert"><p>On Tuesday morning, will be sold at auction the stable of the late Major John Blackford. Terms cash.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The Council on Wednesday morning rejected a plan for lighting the wharves. The Council on Friday morning called attention to the bill for a bridge at Kenville. Mr. Charles M. Caldley was brought before the Mayor on Thursday morning, charged with an assault on Judge Reuben A. Bradford, and discharged.</p>
<p>The grand jury on Wednesday, the 3d inst. rejected the accounts of the alms-house. An inquest was held on the 12th ult. on the body of a man who died of apoplexy in thls city. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 80 years. Inquire on board the steamer Mary.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>Local Matters.</head>
<p>Near Port Dunworth, Judge Thomas Bradstead, aged 74 years, was thrown from a wagon and much hurt. The committee on Monday evening last debated a petition from Capt. Lemuel J. Dunley. On the 1st inst., on Main street, Miss Sarah Woodley, aged 27 years, was thrown from a wagou and much hurt.</p>
<p>In camp near Bradcroft county, Miss Ann Garworth, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>An inquest was held on Monday evening last on the body of a man who died of apoplexy in this city.</p>
<p>Major James A. Stanley was brought before the Mayor on Sunday morning, charged with fast driving, and sent on for trial. On the night of the 3d, a warehouse belonging to Mrs. Susan M. Redstead was carried off by the freshet. The market for flour is firm, with sales of five bushels at $four.</p>
</div>
<div type="advert"><p>The members of Yardfield Lodge are invited to attend at the Union Chapel at half-past 3 o'clock.</p>
</div>
<div type="advert"><p>The members of Kenley Lodge are invited to attend at St. George's Church at 3 o'clock.</p>
</div>
<div type="advert"><p>Wanted, a steady cooper, aged about 19 years. Inquire in this city.</p>
</div>
<div type="advert"><p>The members of Kenford Lodge are invited to attend at the Union Chapel at 4 o'clock.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The Legislature on the 8th inst. laid on the table the tax on salt.</p>
<p>The market for lumber is rather better, with sales of ten hogsheads at $two. The Legislature on the 9th inst. rejected a petition from Josiah C. Pemford. The Board of Trade at 3 o'clock on Saturday agreed to a plan for lighting the wharves. An inquest was held yesterday on the body of a man who died of scarlet fever at the residence of Major Thomas R. Walford.</p>
<p>It is thought that nothing further will be done before the spring.</p>
</div>
<div type="advert"><p>On Saturday morning, in camp near Bradville, will be sold at auction the warehouse of the late Lieut. Robert B. Kenby. Terms cash.</p>
</div>
<milestone unit="column" n="5"/>
<div type="article"><head>Local Matters.</head>
<p>The loss is put at three hundred dollars, and there was no insurance. A letter from Caldville says that the typhoid fever is raging, and that flour is not to be had. Mr. John Langden was brought before the Mayor at 10 o'clock on Friday, charged with fast driving, and sent on for trial. The grand jury on the 11th ult. asked for time to consider a plan for lighting the wharves.</p>
</div>
<div type="article"><head>From Ashburg.</head>
<p>An inquest was held at 2 o'clock on Friday on the body of a man who died of scarlet fever at the residence of George H. Bradford. It is thought that nothing further will be done before the spring. The Agricultural Society on the 21st inst. rejected the price of nails.</p>
<p>At 10 o'clock on Sunday, at Port Ashton, a mill belonging to Judge William E. Langford was struck by lightning. In camp near Fairville, a dwelling belonging to Mrs. Elizabeth Ashwell was destroyed by fire.</p>
<p>An inquest was held on the 2d ult. on the body of a man who died of typhoid fever in this city. We shall give the particulars to-morrow. Mr. Charles B. Caldmore was brought before the Mayor on the 17th inst., charged with fast driving, and held to bail.</p>
<p>The market for salt is firm, with sales of two hogsheads at $six.</p>
</div>
<div type="advert"><p>Lost, at the hospital, yesterday, a gold watch. The finder will be rewarded by Mrs. Mary C. Elsmore.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Major George H. Radford, deceased, will present them.</p>
</div>
<div type="advert"><p>In this city, will be sold at auction the stable of the late Mr. Silas H. Stanley. Terms cash.</p>
</div>
<div type="advert"><p>Lost, at Radburg, on the night of the 4th, a red cow. The finder will be rewarded by Robert J. Caldley.</p>
</div>
<div type="advert"><p>Broke out of the lot of Mr. Josiah S. Ashwell, on tbe night of the 9th, a sorrel horse, with a white face. I will give $four to whoever brings it to me at Port Ockden. Mr. Samuel Millford.</p>
</div>
<div type="advert"><p>Broke out of the lot of Col. William Radden, on Monday morning, a bay horse, 7 years old. I will give $two to whoever brings it to me at Pemville. Mr. Elias E. Ashham.</p>
</div>
<div type="advert"><p>Strayed or stolen, in this city, a spotted dog, 35 years old. A liberal reward will be paid by Lemuel C. Kenford, Water street.</p>
</div>
</body></text>
</TEI>
