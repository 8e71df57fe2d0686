<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-10-11"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>The Weather.</head>
<p>Caleb Marham on Monday morning asked for time to consider the bill for a bridge at Walley county. Mrs. Hannah M. Dunbridge was brought before the Mayor on the 3d inst., charged with passing bad notes, and discharged.</p>
<p>A letter from Dunton county says that the crops have failed, and that leather is not to be had.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The packet Susan, Capt. Dunwell, arrived on the 8th ult. from Bradville with lumber and leather. A letter from Radburg says that the crops have failed, and that whiskey is not to be had. The market for bacon is dull, with sales of ten bushels at $three.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The steamer Sarah, Capt. Halton, arrived on the 17th inst. from Mount Ashford with salt and coffee.</p>
<p>The steamer Margaret, Capt. Caldby, arrived on the 2d ult. from Stanville with salt and cotton. Nothing of the kind has been seen here for 35 years.</p>
<p>The brig Eliza, Capt. Yardford, arrived on the night of the 23d from Dunmore county with flour and coffee. The grand jury on the 23d ult. postponed the bill for a bridge at Port Fairstead.</p>
</div>
<div type="article"><head>From Langburg.</head>
<p>The report wants confirmation. Yesterday, in this city, a dwelling belonging to Mr. Lemuel A. Walworth was broken open. On the 8th inst., a mill belonging to Mr. Thomas Dunley was destroyed by fire.</p>
<p>The committee on the 12th inst. debated the bill for a bridge at Yardley Mills.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>The Mayor on the 4th ult. postponed a plan for lighting the wharves. An inquest was held on Sunday evening last on the body of a man who died of the croup in this city.</p>
<p>The market for wool is very unsettled, with salcs of 72 sacks at $7.</p>
<p>Dr. Silas E. Pemford, who died on the night of the 3d, is said to have left 24 thousand dollars to St. Alonzo's Church. On board the steamer Mary, on Saturday morning, a carpenter's shop belonging to Mr. William A. Kenbridge was destroyed by fire. Mr. Thomas Elswick was brought before the Mayor on the night of the 4th, charged with fast driving, and held to bail.</p>
<p>An inquest was held on Tuesday, the 4th inst. on the body of a man who died of the croup at the hospital.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>Major Thomas J. Shelwick on the 3d inst. reported upon the tax on candles. An inquest was held at 10 o'clock on Tuesday on the body of a man who died of typhoid fever in this city.</p>
<p>On Thursday morning, a mill belonging to Mrs. Sarab H. Radworth was destroyed by fire. The brig Lydia, Capt. Ockden, arrived on Wednesday morning from Elsby Mills with oats and nails. The Council on Sunday evening last laid on the table the price of salt.</p>
</div>
<div type="article"><head>From Ashburg.</head>
<p>The grand jury on Monday, the 11th inst. asked for time to consider the bill for a bridge at Halburg.</p>
<p>Yesterday, Lieut. Ezra M. Caldcroft, aged 58 years, was thrown from a wagon and much hurt.</p>
<p>At the hospital, on Thursday evening last, a warehouse belonging to Mrs. Mary H. Hatherford was broken open. The Mayor on the 8th ult. debated a plan for lighting the wharves.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>By Telegraph.</head>
<p>The Council on the 30th inst. referred the bill for a bridge at Whitburg. On the 3d ult., a stable belonging to Col. John M. Garwell was destroyed by fire. The market for coal is firm, with sales of three bushels at $72. Much feeling was shown on both sides.</p>
</div>
<div type="advert"><p>On the 2d inst., on board the steamer Sarah, will be sold at auction the stable of the late Mr. Henry M. Halford. Terms cash.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The market for salt is firm, with sales of twelve bushels at $forty.</p>
<p>The market for molasses is firm, wltb sales of two bushels at $64.</p>
<p>A letter from Port Millworth says that the river is rising, and that candles is not to be had. A letter from Radburg says that the scarlet fever is raging, and that tobacco is not to be had.</p>
<p>The market for whiskey is dull, with sales of ten sacks at $four. The report wants confirmation.</p>
</div>
<div type="advert"><p>The members of Thornford Lodge are invited to attend at the Union Chapel at 10 o'clock.</p>
</div>
<div type="article"><head>From Norville.</head>
<p>The schooner Lucy, Capt. Fairwick, arrived on the 12th ult. from Garburg with leather and coffee. At Marville, on Monday evening last, Miss Lucy Garton, aged 19 years, was thrown from a wagon and much hurt. The Council on the night of the 1st asked for time to consider the bill for a bridge at Caldville.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Yesterday, of typhoid fever, Dr. Henry J. Stanwick, aged 38 years.</p>
<p>Ashburg papers please copy.</p>
</div>
</div>
<div type="article"><head>The Weather.</head>
<p>Major George M. Kenton was brought before the Mayor at 10 o'clock on Friday, charged with an assault on Miss Martha Redton, and fined $five. On the 3d inst., Mrs. Sarah A. Dunby, aged 69 years, was thrown from a wagon and much hurt. The schooner Louisa, Capt. Fairford, arrived on the night of the 12th from Garford Mills with iron and sugar. The Mayor on Sunday, the 2d inst. reported upon the state of Water street. A letter from Millley county says that the consumption is raging, and that flour is not to be had. The Mayor on the 23d inst. referred the bill for a bridge at Mount Kenley. A letter from Port Ashfield says that the typhoid fever is raging, and that coal is not to be had.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On the 3d inst., by the Rev. Bradden, Col. William T. Redley to Miss Rebecca Ashcroft, all of Port Caldwell.</p>
</div>
<div type="wed"><p>Married, at the hospital, at 4 o'clock on Thursday, by the Rev. Dr. Elswell, Major John M. Fairworth, aged 58 years, and Mrs. Mary C. Caldwick.</p>
</div>
</div>
<div type="article"><head>From Port Millstead.</head>
<p>An inquest was held on Tuesday, the 1st inst. on the body of a man who died of consumption in this city. The market for bacon is firm, with sales of ten barrels at $64. The report wants confirmation. On Canal row, on Tuesday, the 17th inst., a stable belonging to Col. Reuben C. Elscroft was carried off by the freshet.</p>
<p>At the residence of Major Charles A. Woodworth, on Saturday evening last, a dwelling belonging to John Caldford was destroyed by fire.</p>
<p>Nothing of the kind has been seen here for four years.</p>
<p>Near Port Fairton, on the 3d ult., a mill belonging to Mr. Silas B. Walwick was struck by lightning. On the 21st inst., in this city, Mr. John R. Stanford, aged 55 years, was thrown from a wagon and much hurt. We shall give the particulars to-morrow.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Sad Accident.</head>
<p>We shall give the particulars to-morrow.</p>
<p>Robert C. Ockford was brought before the Mayor at 10 o'clock on Tuesday, charged with passing bad notes, and discharged. The brig Frances, Capt. Bradbridge, arrived yesterday from Fairton county with flour and flour. The Council on the 12th inst. took up the state of Canal row. The schooner Mary, Capt. Ashmore, arrived at half-past 3 o'clock on Thursday from Kenford county with sugar and whiskey. The loss is put at ten hundred dollars, and there was no insurance.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>Nothing of the kind has been seen here for 100 years.</p>
<p>The grand jury on the 1st inst. agrced to the bill for a brldge at Caldworth Mills.</p>
<p>The Agricultural Society on Thursday, the 9th inst. took up a plan for lighting the wharves. The market for lumber is rather better, with sales of 50 barrels at $three.</p>
<p>Major William E. Hatherbridge, who died on Thursday evening last, is said to have left two thousand dollars to the Union Chapel.</p>
<p>Mr. John M. Elsden was brought before the Mayor yesterday, charged with stealing leather, and fined $forty. On Wednesday, the 28th inst., at Caldville, a dwelling belonging to Miss Harriet Hatherford was destroyed by fire.</p>
<p>An inquest was held on the 14th inst. on the body of a man who died of dropsy on Chapel hill.</p>
</div>
<div type="advert"><p>Redley's Balsam cures typhoid fever and typhold fever. Miss Margaret Garwell, aged 30, was given up to die.</p>
</div>
<div type="advert"><p>For sale, four bushels of prime salt, just received. Apply to Joseph S. Stanworth, Market street.</p>
</div>
<div type="advert"><p>For sale, twenty barrels of prime salt, just received. Apply to Mr. Henry B. Ockley, Thornworth street.</p>
</div>
<div type="article"><head>From Bradburg.</head>
<p>The packet Emily, Capt. Elsstead, arrived on Monday morning from Port Ashmore with coal and coal.</p>
<p>Col. John J. Elswell was brought before the Mayor at 10 o'clock on Monday, charged with passing bad notes, and discharged. Near Millburg, Mrs. Eliza Ashden, aged 74 years, was thrown from a wagon and much hurt. In this city, on the 2d ult., a mill belonging to Dr. Daniel E. Thornwell was struck by lightning.</p>
<p>The Council on Thursday morning laid on the table a plan for lighting the wharves. Yesterday, at Garford Mills, a mill belonging to Mrs. Ellen J. Marford was destroyed by fire.</p>
<p>An inquest was held on the 11th inst. on the body of a man who died of typhoid fever in this city.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>Mrs. Eliza B. Hatherford was brought before the Mayor on the 21st inst., charged with faat driving, and sent on for trial.</p>
</div>
<div type="advert"><p>Lost, in this city, at 11 o'clock on Thursday, a bunch of keys. The finder will be rewarded by Reuben M. Bradley.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>Mayor's Court.</head>
<p>On the 3d inst., Dr. William E. Pemford, aged 19 years, was thrown from a wagon and much hurt. Much feeling was shown on both sides.</p>
<p>At Port Ashton, Mrs. Jane Norstead, aged 24 years, was thrown from a wagon and much hurt. The market for salt is firm, with sales of five tons at $four. An inquest was held on the 12th ult. on the body of a man who died of apoplexy in this city.</p>
<p>The steamer Lucy, Capt. Pemden, arrived on Monday, the 3d inst. from Kenville with flour and oata.</p>
<p>The attendance was small, owing to the weather.</p>
<p>It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>Mrs. Emily C. Dunham was brought before the Mayor at 4 o'clock on Monday, charged with stealing corn, and sent on for trial.</p>
<p>The Agricultural Society on Tuesday, the 6th inst. laid on the table a plan for lighting the wharves. On the 6th inst., a stable belonging to Miss Sarah Dunwick was broken open.</p>
<p>On Tuesday morning, a warehouse belonging to Miss Louisa Thornbridge was broken open. The committee on the 2d inst. reported upon the accounts of the alms-house.</p>
<p>The attendance was small, owing to the weather. The Legislature on Thursday morning referred the tax on salt. The market for flour is firm, with sales of 15 bushels at $7. The Council on Monday morning took up the tax on coal.</p>
</div>
<div type="advert"><p>Pembridge's Balsam cures consumption and the croup. Judge Joseph T. Caldstead, aged 19, was given up to die.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The market for flour is firm, with sales of four sacks at $15. At the hospital, on the 11th ult., Dr. James B. Radworth, aged 24 years, was thrown from a wagon and much hurt.</p>
<p>Nothing of the kind has been seen here for twenty years. The market for tobacco is very unsettled, with sales of 250 bushels at $24. The market for sugar is rather better, with sales of 15 sacks at $six. The Legislature yesterday postponed the bill for a bridge at Caldwell county.</p>
</div>
<div type="notices"><div type="obit"><p>Died, near Ashville, yesterday, Emily, infant daughter of Nathan and Frances Radley, aged three months. The friends of the family are invited to attend, at Walburg, without further notice.</p>
</div>
<div type="obit"><p>Ashford.— at the residence of Richard J. Norford, yesterday, Mrs. Phoebe W. Garworth, in the 30th year of her age.</p>
</div>
<div type="obit"><p>Radton.— on Monday evening last, near Caldville, Sarah, infant daughter of Peter and Adelia Dunley, aged 64 months.</p>
</div>
<div type="obit"><p>At the residence of Col. John Elswell, Mr. Richard B. Langley, aged 19 years.</p>
<p>The friends of the family are invited to attend, in this city, without further notice.</p>
</div>
</div>
<div type="article"><head>Marine News.</head>
<p>A letter from Halburg says that the river is rising, and that sugar is not to be had.</p>
<p>An inquest was held on Monday evening last on the body of a man who died of dropsy in camp near Thornburg. Much feeling was shown on both sides.</p>
<p>The Mayor on the 8th inst. postponed a petitiou from Major Peter S. Garden.</p>
<p>Miss Emily Bradmore was brought before the Mayor on Friday, the 28th inst., charged with fast driving, and fined $three. At 10 o'clock on Sunday, Miss Ann Ockmore, aged 30 years, was thrown from a wagon and mucb hurt. The steamer Mary, Capt. Blackworth, arrived on the night of the 23d from Langville with sugar and nails.</p>
</div>
<div type="advert"><p>Wanted, a steady cooper, aged about 58 years. Inquire in this city.</p>
</div>
<milestone unit="column" n="5"/>
<div type="article"><head>Local Matters.</head>
<p>The Council yesterday took up the state of Stanley street. At the hospital, yesterday, a warehouse belonging to Miss Sarah Radford was broken open. The Canal Company on Friday, the 30th inst. reported upon the accounts of the alms-house. The committee on Thursday evening last referred the state of Chapel hill. The market for corn is firm, with sales of six barrels at $twenty.</p>
<p>The loss is put at 250 hundred dollars, and there was no insurance.</p>
<p>The Board of Trade on the 17th inst. postponed the claim of the widow of Capt. John C. Dunmore.</p>
</div>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>Died, at Port Whitham, on Monday, the 26th inst., after a short illness, Richard, youngest son of Dr. Silas B. Kenfield. Mount Woodwell papers please copy.</p>
</div>
<div type="obit"><p>On the night of the 19th, after a lingering illness, Capt. Peter B. Ashton, a native of Millwell county.</p>
<p>The friends of the family are invited to attend, in camp near Mount Bradham, without further notice.</p>
</div>
<div type="obit"><p>Died, on Tuesday, the 4th inst., Mary, infant daughter of George and Rebecca Woodbridge, aged 50 months.</p>
<p>In this city, on Friday, the 21st inst., the remains were followed to the grave by a large number of citizens.</p>
</div>
<div type="obit"><p>Caldwell.— in this city, on the 12th inst., Major Thomas H. Radwick, aged 47 years.</p>
</div>
<div type="obit"><p>Kenmore.— at the hospital, George, youngest son of Dr. James B. Kenworth.</p>
</div>
</div>
<div type="advert"><p>On Friday morning, at the hospital, will be sold at auction the carpenter's shop of the late Hugh Elsfield. Terms cash.</p>
</div>
<div type="advert"><p>In this city, on Thursday morning, will be sold at auction the dwelling of the late Lieut. Lemuel A. Elsford. Terms cash.</p>
</div>
<div type="advert"><p>The members of Fairstead Lodge are invited to attend at the Union Chapel at 4 o'clock.</p>
</div>
<div type="notices"><div type="wed"><p>On Blackworth street, on the 8th inst., by the Rev. Norford, Major Henry S. Garford to Miss Cornelia Ashton, all of Port Woodby.</p>
</div>
</div>
<div type="advert"><p>Lost, on board the steamer Susan, a bunch of keys. The finder will be rewarded by Miss Mary Pemley.</p>
</div>
<div type="advert"><p>Strayed from Dr. Richard A. Caldford, at the hospital, on Monday morning, a grey horse, lame in the off fore foot. A liberal reward will be paid by Mrs. Mary A. Elswell, Water street.</p>
</div>
<div type="advert"><p>Broke out of the lot of Major James A. Elsford, yesterday, a red cow, with a slit in one ear. I will give $24 to whoever brings it to me at Port Millwick. Capt. Henry R. Stanton.</p>
</div>
<div type="advert"><p>Strayed or stolen, at Mount Ockstead, a red cow, with a white face. I will give $two to whoever brings it to me at Mount Bradworth. Dr. Ezra W. Pemworth.</p>
</div>
<div type="advert"><p>Broke out of the lot of Mr. James M. Ashbridge, on Thursday, the 26th inst., a bay horse, lame in tbe off fore foot. A liberal reward will be paid by Silas C. Bradwick, Canal row.</p>
</div>
</body></text>
</TEI>
